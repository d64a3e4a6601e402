import 'uplot/dist/uPlot.min.css';
import './chart-locale';

export { default } from 'uplot';
