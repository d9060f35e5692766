/** Why a file that a user named could not be read as text. */
export type FileFailure = 'missing' | 'folder' | 'too-large' | 'not-utf8' | 'unreadable'
