import type { ReactNode } from 'react';
import { TabbedPanel } from './TabbedPanel';
import { useView } from '../store';
import { DeedPanel } from './estate/DeedPanel';
import { Finale } from './Finale';
import { MapPanel } from './map/MapPanel';
import { ReportPanel } from './trouble/ReportPanel';
import { CustomerPanel } from './selling/CustomerPanel';
import { ShopPanel } from './shop/ShopPanel';
import { SlotPanel } from './stations/SlotPanel';
import { StockPanel } from './StockPanel';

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
      return <TabbedPanel tab={panel.tab} />;
    case 'stock':
      return <StockPanel />;
    case 'map':
      return <MapPanel />;
    case 'finale':
      return <Finale />;
    case 'report':
      return <ReportPanel event={panel.event} />;
    default:
      return null;
  }
}
