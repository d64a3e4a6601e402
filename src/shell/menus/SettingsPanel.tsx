import type { ReactNode } from 'react';
import { playClick } from '../audio/sounds';
import { usePage } from '../page/context';
import { changeSettings, QUALITIES, useSettings } from '../settings/settings';

export function SettingsPanel(): ReactNode {
  const { needsWebGL } = usePage().definition;
  const volume = useSettings((settings) => settings.volume);
  return (
    <div className="shell-settings">
      <label>
        Volume
        <input
          type="range"
          max={1}
          step={0.05}
          value={volume}
          aria-valuetext={`${Math.round(volume * 100)}%`}
          onChange={({ target }) => {
            changeSettings({ volume: target.valueAsNumber });
            playClick();
          }}
        />
      </label>
      {needsWebGL && <QualityChoice />}
      <Toggle setting="captions" label="Captions for sounds" />
      <Toggle setting="reducedMotion" label="Reduced motion" />
    </div>
  );
}

function QualityChoice(): ReactNode {
  const chosen = useSettings((settings) => settings.quality);
  return (
    <div role="radiogroup" aria-label="Quality">
      Quality
      <span className="shell-segments">
        {(['auto', ...QUALITIES] as const).map((quality) => (
          <label key={quality}>
            <input
              type="radio"
              name="quality"
              checked={quality === chosen}
              onChange={() => changeSettings({ quality })}
            />
            {quality}
          </label>
        ))}
      </span>
    </div>
  );
}

function Toggle({
  setting,
  label,
}: {
  setting: 'captions' | 'reducedMotion';
  label: string;
}): ReactNode {
  const checked = useSettings((settings) => settings[setting]);
  return (
    <label>
      {label}
      <input
        type="checkbox"
        className="shell-switch"
        checked={checked}
        onChange={({ target }) => changeSettings({ [setting]: target.checked })}
      />
    </label>
  );
}
