<!-- @component Asks for a bot's file name, and shows what the file will really be called. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { botFileName, isBotFile, MAX_BOT_NAME, sameFileName } from '../../../shared/arena/bot-files'
  import { t } from '../../locales'
  import Dialog from '../../ui/Dialog.svelte'

  interface Props {
    title: string
    /** It is numbered if it is taken. */
    suggestion: string
    taken: readonly string[]
    onname(name: string): unknown
    onclose(): void
  }

  const { title, suggestion, taken, onname, onclose }: Props = $props()
  const id = $props.id()
  const isTaken = (name: string): boolean => taken.some((other) => sameFileName(other, name))

  let typed = $state(untrack(firstFree))
  /** A name typed without an extension keeps its language. */
  const name = $derived(
    botFileName(
      isBotFile(typed.trim()) ? typed : typed.trim() + suggestion.slice(suggestion.lastIndexOf('.')),
    ),
  )
  const valid = $derived(typed.trim() !== '' && !isTaken(name))

  function firstFree(): string {
    let copy = 1
    while (isTaken(botFileName(suggestion, copy))) copy++
    return botFileName(suggestion, copy)
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (!valid) return
    onname(name)
    onclose()
  }
</script>

<Dialog {title} {onclose} width={26}>
  <form {id} onsubmit={submit}>
    <label for="{id}-name">{t.workshop.fileName}</label>
    <input
      id="{id}-name"
      type="text"
      maxlength={MAX_BOT_NAME}
      aria-invalid={isTaken(name)}
      aria-describedby="{id}-note"
      bind:value={typed}
      onfocus={({ currentTarget }) => currentTarget.setSelectionRange(0, typed.lastIndexOf('.'))}
    />
    <p id="{id}-note" class={['small selectable', isTaken(name) ? 'problem' : 'quiet']}>
      {isTaken(name)
        ? t.common.refusals['name-taken']
        : valid && name !== typed
          ? t.workshop.willBeCalled(name)
          : t.workshop.nameHint}
    </p>
  </form>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t.common.cancel}</button>
    <button class="button primary" form={id} disabled={!valid}>{t.common.save}</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.4rem;
  }
</style>
