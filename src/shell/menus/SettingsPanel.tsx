import { useId, type ReactNode } from 'react';
import { matchLanguage } from '../../core/language/languages';
import { playClick } from '../audio/sounds';
import { rumble } from '../input/rumble';
import { t, useLanguage } from '../language/language';
import { usePage } from '../page/context';
import { changeSettings, isOffered, QUALITIES, RANGES, useSettings } from '../settings/settings';
import type { RangeSetting, SwitchSetting } from '../settings/settings';
import './settings.css';

const INTERFACE_SIZES = [0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5];

export function SettingsPanel(): ReactNode {
  const { needsWebGL, controls } = usePage().definition;
  const language = useLanguage();
  const hasHolds = Object.values(controls.actions).some(({ kind }) => kind === 'hold');
  return (
    <>
      <Group title={t('shell.settings.sound')}>
        <Slider setting="volume" />
        <Slider setting="musicVolume" />
        <Slider setting="effectsVolume" />
        <Switch setting="captions" />
      </Group>
      <Group title={t('shell.settings.screen')}>
        <SizeChoice />
        <Switch setting="plainFont" />
        <Switch setting="reducedMotion" />
        {needsWebGL && <QualityChoice />}
      </Group>
      <Group title={t('shell.settings.play')}>
        {(['gameSpeed', 'lookSensitivity', 'handSensitivity'] as const)
          .filter(isOffered)
          .map((setting) => (
            <Slider key={setting} setting={setting} />
          ))}
        {isOffered('invertLook') && <Switch setting="invertLook" />}
        {hasHolds && <Switch setting="toggleHolds" />}
        <Switch setting="rumble" />
      </Group>
      {matchLanguage(language) !== 'en' && (
        <p className="shell-aside">{t('shell.settings.translated')}</p>
      )}
    </>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="shell-settings">
      <h3 className="shell-heading">{title}</h3>
      {children}
    </section>
  );
}

function usePercent(): (share: number) => string {
  return new Intl.NumberFormat(useLanguage(), { style: 'percent' }).format;
}

function Slider({ setting }: { setting: RangeSetting }): ReactNode {
  const id = useId();
  const value = useSettings((settings) => settings[setting]);
  const percent = usePercent()(value);
  const { min, max, step } = RANGES[setting];
  return (
    <div>
      <label htmlFor={id}>{t(`shell.settings.${setting}`)}</label>
      <span className="shell-slider">
        <input
          id={id}
          type="range"
          min={min}
          max={max}
          step={step}
          value={value}
          aria-valuetext={percent}
          onChange={({ target }) => {
            changeSettings({ [setting]: target.valueAsNumber });
            playClick();
          }}
        />
        <span aria-hidden>{percent}</span>
      </span>
    </div>
  );
}

/** A list, since a slider would move from under the finger as it resized the page. */
function SizeChoice(): ReactNode {
  const id = useId();
  const size = useSettings((settings) => settings.interfaceSize);
  const percent = usePercent();
  return (
    <div>
      <label htmlFor={id}>{t('shell.settings.interfaceSize')}</label>
      <select
        id={id}
        className="shell-button"
        value={size}
        onChange={({ target }) => {
          changeSettings({ interfaceSize: Number(target.value) });
          target.scrollIntoView({ block: 'nearest' });
        }}
      >
        {INTERFACE_SIZES.map((share) => (
          <option key={share} value={share}>
            {percent(share)}
          </option>
        ))}
      </select>
    </div>
  );
}

function QualityChoice(): ReactNode {
  const chosen = useSettings((settings) => settings.quality);
  return (
    <div role="radiogroup" aria-label={t('shell.settings.quality')}>
      {t('shell.settings.quality')}
      <span className="shell-segments">
        {(['auto', ...QUALITIES] as const).map((quality) => (
          <label key={quality}>
            <input
              type="radio"
              name="quality"
              checked={quality === chosen}
              onChange={() => changeSettings({ quality })}
            />
            {t(`shell.settings.quality.${quality}`)}
          </label>
        ))}
      </span>
    </div>
  );
}

function Switch({ setting }: { setting: SwitchSetting }): ReactNode {
  const checked = useSettings((settings) => settings[setting]);
  return (
    <label>
      {t(`shell.settings.${setting}`)}
      <input
        type="checkbox"
        className="shell-switch"
        checked={checked}
        onChange={({ target }) => {
          changeSettings({ [setting]: target.checked });
          rumble(0.4);
        }}
      />
    </label>
  );
}
