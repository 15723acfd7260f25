import type { JSX } from 'preact';
import { hasServer } from '../../data/has-server.ts';
import { LASTING_ASKS, prefer, preferences } from '../../data/preferences.ts';
import { t as buying } from '../../messages/buying/index.ts';
import { t as calls } from '../../messages/calls/index.ts';
import { t } from '../../messages/set-up/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Check } from '../../ui/controls/check.tsx';
import { Choices } from '../../ui/controls/choices.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PlayingCard } from '../../ui/playing-card.tsx';
import { SPANISH_DECK } from '../../ui/spanish-deck.tsx';
import { CallSettings } from '../calls/call-settings.tsx';
import { PaceField } from '../set-up/fields.tsx';
import { DeviceNotes } from './device-notes.tsx';
import { LanguagePicker } from './language-picker.tsx';
import './settings.css';

type Switch = 'fourColour' | 'largePrint' | 'spanishSuits' | 'sound' | 'vibration';

const Toggle = ({ name }: { readonly name: Switch }): JSX.Element => (
  <Check label={t.switches[name]} checked={preferences.value[name]} onChange={(on) => prefer({ [name]: on })} />
);

export function SettingsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { theme, motion, pace, ask, spanishSuits } = preferences.value;
  return (
    <Dialog title={shell.settings} closeLabel={shell.close} onClose={onClose}>
      <div class="stack">
        <LanguagePicker />
        <Choices
          legend={t.theme}
          options={['auto', 'light', 'dark'] as const}
          value={theme}
          show={(option) => t.themes[option]}
          onChange={(option) => prefer({ theme: option })}
        />
        <fieldset>
          <legend>{t.cards}</legend>
          <div class="cloth settings-cards">
            {['6C', 'JD', 'AH', 'KS'].map((card) => (
              <PlayingCard key={card} card={card} deck={spanishSuits ? SPANISH_DECK : undefined} />
            ))}
          </div>
          <Toggle name="largePrint" />
          <Toggle name="fourColour" />
          <Toggle name="spanishSuits" />
        </fieldset>
        <fieldset>
          <legend>{t.signals}</legend>
          <Toggle name="sound" />
          <Toggle name="vibration" />
        </fieldset>
        {hasServer.value && (
          <fieldset>
            <legend>{calls.title}</legend>
            <CallSettings />
          </fieldset>
        )}
        <Choices
          legend={t.motion}
          options={['auto', 'full', 'reduced'] as const}
          value={motion}
          show={(option) => t.motions[option]}
          onChange={(option) => prefer({ motion: option })}
        />
        <PaceField legend={t.botPace} value={pace} onChange={(option) => prefer({ pace: option })} />
        <Choices
          legend={buying.askMe}
          options={LASTING_ASKS}
          value={ask}
          show={(option) => buying.asks[option]}
          help={buying.asksHelp[ask]}
          onChange={(option) => prefer({ ask: option })}
        />
        <DeviceNotes />
      </div>
    </Dialog>
  );
}
