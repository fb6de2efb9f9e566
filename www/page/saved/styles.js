import { css } from "../../ui/dom.js";

export const styles = css`
  .saved-form,
  .saved-entry {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  .saved-form {
    flex: 1;
    align-items: end;
  }
  .saved-form .field,
  .saved-entry .gallery-card {
    flex: 1;
  }
  .saved-list.gallery.with-details {
    --card-width: 100%;
    --picture-width: 56px;
    --picture-height: 64px;
  }
  .saved-list h3 {
    font-size: 15px;
  }
  /* At the end it moves nothing, and sticking keeps it in view. */
  .saved-status {
    position: sticky;
    bottom: 0;
    display: flex;
    justify-content: end;
    align-items: center;
    gap: 8px;
  }
  .saved-status:has(button) {
    padding-block: 8px;
    background: var(--card);
  }
  .saved-status .notice {
    flex: 1;
    flex-wrap: nowrap;
    min-width: 0;
  }
  .saved-entry .square {
    border-color: transparent;
  }
`;
