#pragma once

#include "featherlock/inspection.h"
#include "featherlock/languages.h"

namespace featherlock {

struct Change;

/// One line on who can open a file, and whether a change to it shows.
FEATHERLOCK_API QString whoCanOpen(const Inspection& file);
/// The same for a file that is still to be made.
FEATHERLOCK_API QString whoCanOpen(const Protection& protection);

/// For all that goes to a recipient: the cover page, `howToOpen` and drafts of emails.
struct SendingChoices {
    QString language = {};      ///< Empty is English.
    QString readerAddress = {}; ///< Where recipients get the browser reader. May be empty.
};

/// What the user has saved, in the window or on the command line. The library itself applies
/// none of it, but keeps a cover's reader address only if that is the saved one.
FEATHERLOCK_API SendingChoices
savedSendingChoices(const QString& languageIfNone = currentLanguage());
/// Each throws `Error` for a value that cannot be used. An empty one is forgotten.
FEATHERLOCK_API void saveRecipientLanguage(const QString& language);
FEATHERLOCK_API void saveReaderAddress(const QString& address);

/// `wanted`, with these choices for the cover page that it may give `file`. A cover that the file
/// has already stays as it is, and so does what `wanted` names itself.
FEATHERLOCK_API Change withFirstCover(Change wanted, const Inspection& file,
                                      const SendingChoices& choices);

/// The address as recipients will see it: with https://, and in ASCII, so that no letter can pass
/// for another. Throws `Cause::Usage` if it cannot be used. An empty one stays empty.
FEATHERLOCK_API QString checkedReaderAddress(const QString& typed);

/// A short plain text for the recipient of a file, on how to open it. It never holds a password.
/// `asPage` is for a file that is sent inside a web page.
FEATHERLOCK_API QString howToOpen(const Inspection& file, bool asPage = false,
                                  const SendingChoices& choices = {});

} // namespace featherlock
