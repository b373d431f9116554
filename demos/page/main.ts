import { showSource } from '../shared/source.js';

void showSource(document.querySelector('.source code') as HTMLElement, 'game.js');
