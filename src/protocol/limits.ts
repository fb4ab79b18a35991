// https://discord.com/developers/docs/components/reference
export const CUSTOM_ID_LENGTH = 100;
export const TEXT_INPUT_LENGTH = 4000;

// https://discord.com/developers/docs/reference#uploading-files
export const DEFAULT_FILE_BYTES = 10 * 1024 * 1024;
export const REQUEST_BYTES = 25 * 1024 * 1024;

// https://discord.com/developers/docs/interactions/receiving-and-responding#followup-messages
export const TOKEN_LIFE_MS = 15 * 60_000;
