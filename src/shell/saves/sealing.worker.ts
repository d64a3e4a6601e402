import { sealCapture, type Capture } from '../../core/files/save';

addEventListener('message', ({ data }: MessageEvent<Capture>) => postMessage(sealCapture(data)));
