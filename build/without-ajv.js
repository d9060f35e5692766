// Stands in for Ajv, which electron-store loads but uses only when it is given a schema. Stored files are
// checked with zod, so bundling Ajv would only slow the start.
export const Ajv2020 = undefined
export default undefined
