#include "handlers/standard/password_candidates.h"

#include "base/faults.h"
#include "keys/password_forms.h"
#include "keys/refusals.h"

#include <algorithm>

namespace featherlock::standard {

std::vector<Secret> passwordCandidates(const Credentials& credentials, int revision) {
    const Password typed = credentials.password.value_or(Password());
    const QString& codePage = credentials.passwordEncoding;
    const bool unicode = revision >= 5;
    std::vector<Secret> list;
    for (const std::optional<Secret>& form :
         {unicode ? saslPrepared(typed) : pdfDocEncoded(typed),
          codePage.isEmpty() ? std::nullopt : inCodePage(typed, codePage),
          std::optional(typed.utf8()), std::optional(nfcNormalized(typed)),
          unicode ? std::nullopt : latin1Encoded(typed)}) {
        if (!form || form->empty() != typed.empty())
            continue;
        Secret cut(form->view().substr(0, unicode ? 127 : 32));
        if (std::find(list.begin(), list.end(), cut) == list.end())
            list.push_back(std::move(cut));
    }
    return list;
}

Error noCandidateFits(const Credentials& credentials, int revision) {
    Error refusal = passwordRefused(credentials);
    if (!credentials.password || !dependsOnCodePage(*credentials.password, revision))
        return refusal;
    const QString& codePage = credentials.passwordEncoding;
    Findings reasons = refusal.findings();
    if (codePage.isEmpty())
        reasons << Code::EncodingNeeded;
    else
        reasons << Finding(inCodePage(*credentials.password, codePage)
                               ? Code::EncodingMayBeWrong
                               : Code::EncodingLacksCharacters,
                           {codePage});
    return Error(reasons);
}

} // namespace featherlock::standard
