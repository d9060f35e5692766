// Stands in for semver, which electron-store loads but uses only for its own migrations. Parlour has others.
export default undefined
