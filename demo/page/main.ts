import { render } from 'lit';
import { channel } from './channel.js';
import { Chat } from './chat.js';
import { watchChannel } from './client.js';
import { Composer } from './composer/composer.js';
import './discord-components.js';
import { header } from './header.js';
import { modal } from './modal.js';
import { ChannelScroll } from './scroll.js';

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

const chat = new Chat(draw);
const composer = new Composer(part('composer'), chat);
const scroll = new ChannelScroll(part('channel'), part('news'));

function draw(): void {
  const { view } = chat;
  if (!view) return;
  scroll.prepare(view);
  render(header(view, chat), part('header'));
  render(
    channel(view, chat, (line) => composer.run(line)),
    part('channel'),
  );
  render(modal(view, chat), part('modal'));
  composer.draw();
}

await chat.refresh();
composer.focus();
watchChannel(() => void chat.refresh());
