// VitePress's own theme, with the system's fonts, in the gallery's colours.
import DefaultTheme from 'vitepress/theme-without-fonts';
import { h } from 'vue';
import './manual.css';

/** An item of the navigation that saves a file. VitePress's own would show it. */
const DownloadLink = ({ text, href }) => h('a', { class: 'download', href, download: '' }, text);
DownloadLink.props = ['text', 'href', 'screenMenu'];

/** The search box takes 64 letters, and a question may be longer. */
function allowLongQuestions({ target }) {
  if (target.id === 'localsearch-input') target.removeAttribute('maxlength');
}

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component('DownloadLink', DownloadLink);
    globalThis.document?.addEventListener('focusin', allowLongQuestions);
  },
};
