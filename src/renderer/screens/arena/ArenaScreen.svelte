<script lang="ts">
  import { PLACE_NAMES } from '../../../shared/places'
  import { localised } from '../../i18n/language'
</script>

<h1>{localised(PLACE_NAMES.arena)}</h1>
