import { boot } from './app/boot';

boot(document.getElementById('root') ?? document.body);
