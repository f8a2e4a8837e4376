/** Why a page gives no type. */
export interface Skip {
  /** Completes "it is …". */
  reason: string;
  /** For a page that seems to describe an API, so that skipping it loses something: what the user can do. */
  wayOut?: string;
}
