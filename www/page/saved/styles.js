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
  .saved-list .gallery.with-details {
    --card-width: 100%;
    --picture-width: 56px;
    --picture-height: 64px;
  }
  .saved-entry .square {
    border-color: transparent;
  }
`;
