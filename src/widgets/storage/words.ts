/** The strings that a widget which saves needs at hand. A notice fetches the rest. */
export const STORAGE_WORDS = ['storage.unsaved', 'storage.awake', 'storage.awakeRefused'];
