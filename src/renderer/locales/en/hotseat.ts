export const hotseat = {}
