import type { ReactNode } from 'react';
import { CutscenePanel } from '../cutscenes/CutscenePanel';
import { useView } from '../store';
import { DailyResult } from './DailyResult';
import { DeedPanel } from './estate/DeedPanel';
import { Finale } from './Finale';
import { MapPanel } from './map/MapPanel';
import { CratePanel } from './phone/NightRunCard';
import { CustomerPanel } from './selling/CustomerPanel';
import { ShopPanel } from './shop/ShopPanel';
import { SlotPanel } from './stations/SlotPanel';
import { StockPanel } from './StockPanel';
import { TabbedPanel } from './TabbedPanel';
import { FetePanel } from './trouble/FetePanel';
import { FramingPanel } from './trouble/InquiryCard';
import { ReportPanel } from './trouble/ReportPanel';

export function OpenPanel(): ReactNode {
  const panel = useView((view) => view.panel);
  switch (panel?.kind) {
    case 'shop':
      return <ShopPanel shopId={panel.shopId} deliver={panel.byPigeon ?? false} />;
    case 'slot':
      return <SlotPanel slotId={panel.slotId} />;
    case 'customer':
      return <CustomerPanel key={panel.customerId} customerId={panel.customerId} />;
    case 'deed':
      return <DeedPanel propertyId={panel.propertyId} />;
    case 'tab':
      return <TabbedPanel tab={panel.tab} matter={panel.matter} />;
    case 'stock':
      return <StockPanel />;
    case 'map':
      return <MapPanel />;
    case 'cutscene':
      return <CutscenePanel scene={panel.scene} beat={panel.beat} />;
    case 'fete':
      return <FetePanel />;
    case 'suspect':
      return <FramingPanel placeId={panel.placeId} />;
    case 'crate':
      return <CratePanel />;
    case 'daily':
      return <DailyResult />;
    case 'finale':
      return <Finale />;
    case 'report':
      return <ReportPanel event={panel.event} />;
    default:
      return null;
  }
}
