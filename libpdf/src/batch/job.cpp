#include "batch/job.h"

#include "base/faults.h"
#include "batch/naming.h"
#include "batch/page_sources.h"
#include "batch/planning.h"
#include "featherlock/known_secrets.h"
#include "featherlock/paths.h"
#include "io/system.h"
#include "operations/earlier_result.h"
#include "operations/named_pages.h"

#include <algorithm>

namespace featherlock {

Cipher BatchJob::envelopeCipher() const {
    Cipher asked = Cipher::Ascon;
    if (const auto* encrypting = std::get_if<Encrypt>(&options_.operation))
        asked = encrypting->protection.cipher;
    if (const auto* change = std::get_if<Change>(&options_.operation))
        asked = change->cipher.value_or(asked);
    return cipherInfo(asked).extended ? asked : Cipher::Ascon;
}

Operation BatchJob::operation() const {
    Operation result = options_.operation;
    const auto putInEnvelope = [&](auto& settings) {
        if (useEnvelope_) {
            settings.cipher = envelopeCipher();
            settings.envelope = true;
        }
    };
    if (auto* encrypting = std::get_if<Encrypt>(&result)) {
        if (item_.listed)
            encrypting->protection = item_.listed->protection(encrypting->protection);
        putInEnvelope(encrypting->protection);
    } else if (auto* change = std::get_if<Change>(&result)) {
        putInEnvelope(*change);
    }
    return result;
}

Credentials BatchJob::credentials() const {
    if (!credentials_)
        return options_.credentials;
    Credentials given = *credentials_;
    given.ownKeys = options_.credentials.ownKeys;
    return given;
}

Source BatchJob::source(const Credentials& credentials) const {
    // Never by its name, which may by now be that of a document with other people's pages.
    if (item_.document && credentials_ && credentials.password)
        return {item_.document->withPassword(*credentials.password), credentials};
    if (item_.document)
        return {*item_.document, credentials};
    return item_.bytes ? Source{*item_.bytes, credentials} : Source{item_.input, credentials};
}

Findings BatchJob::warnings() const {
    return item_.listed && verb() == Verb::Encrypt
               ? item_.listed->warnings(std::get<Encrypt>(operation()).protection)
               : Findings();
}

bool BatchJob::envelopeWorks(const Error& error) const {
    if (!error.envelopeHelps() || useEnvelope_)
        return false;
    if (verb() != Verb::Encrypt)
        return verb() == Verb::Change;
    // Some passwords suit AES alone.
    BatchJob answered = *this;
    answered.useEnvelope_ = true;
    return std::ranges::none_of(checkProtection(std::get<Encrypt>(answered.operation()).protection),
                                &Problem::fatal);
}

Findings BatchJob::gravestHazards() const {
    const Findings hazards = item_.error ? item_.error->hazards() : Findings();
    return hazards.empty() ? hazards : hazards.ofKind(hazards.front().traits().hazard);
}

std::optional<Question> BatchJob::question() const {
    using enum Answer::Kind;
    if (!item_.error)
        return {};
    const Cause cause = item_.error->cause();
    const Findings hazards = gravestHazards();
    Question question{Question::Kind::NeedsEnvelope};
    const auto offer = [&](Answer::Kind answer, bool works) {
        if (works)
            question.answers.push_back(answer);
    };

    offer(UseEnvelope, envelopeWorks(*item_.error));
    if (cause == Cause::OutputExists) {
        question.kind = Question::Kind::NameTaken;
        offer(KeepBoth, !outputFixed_);
        offer(Replace, system::isWritable(item_.destination.path));
    } else if (isAccessDenied(*item_.error)) {
        question.kind =
            cause == Cause::NotPermitted ? Question::Kind::Restricted : Question::Kind::Locked;
        offer(Unlock, true);
    } else if (!hazards.empty()) {
        question.kind = Question::Kind::Hazard;
        question.hazard = hazards.front().traits().hazard;
        question.savesBeside = item_.destination.isInPlace() && hazards.keepOriginal();
        offer(KeepOriginals,
              hazards.front().traits().onlyIfOriginalGoes && !item_.destination.isInPlace());
        offer(Consent, !question.savesBeside || !outputFixed_);
    }
    if (question.answers.empty())
        return {};
    question.envelopeCipher = envelopeCipher();
    question.unlockAttempts = unlockAttempts_;
    question.tried = credentials_;
    return question;
}

void BatchJob::allow(const Answer& answer) {
    useEnvelope_ |= answer.kind == Answer::Kind::UseEnvelope;
    keepsOriginal_ |= answer.kind == Answer::Kind::KeepOriginals;
    if (answer.kind == Answer::Kind::Consent)
        consent_ |= Consent::to(gravestHazards());
    if (answer.kind == Answer::Kind::Unlock) {
        credentials_ = answer.credentials;
        ++unlockAttempts_;
    }
}

Outcome BatchJob::runWith(const Credentials& credentials, const Destination& destination,
                          const Control& control) const {
    if (!item_.folder.isEmpty() && !outputFolderOf(options_).isEmpty())
        makeFolder(folderOf(destination.path));
    const Source input = source(credentials);
    Operation wanted = operation();
    if (auto* change = std::get_if<Change>(&wanted); change && options_.firstCover)
        *change = withFirstCover(
            *change,
            item_.inspection ? *item_.inspection
                             : featherlock::run(input, Inspect(), {}, {}, control).inspection,
            *options_.firstCover);
    if (const QString pages = pagesToTake(item_, options_); !pages.isEmpty())
        return encryptNamedPages(input, std::get<Encrypt>(wanted), pages, destination, consent_,
                                 control);
    return featherlock::run(input, wanted, destination, consent_, control);
}

/// With the row's password and, if the file is restricted, with the run's, which may be its
/// owner's.
Outcome BatchJob::runListed(const Control& control) const {
    Credentials own = options_.credentials;
    own.password = item_.listed->ownerPassword.value_or(item_.listed->userPassword);
    try {
        return runWith(own, item_.destination, control);
    } catch (const Error& error) {
        if (error.cause() != Cause::NotPermitted || !options_.credentials.password)
            throw;
    }
    return runWith(options_.credentials, item_.destination, control);
}

Outcome BatchJob::runResumed(const Control& control) const {
    Destination destination = item_.destination;
    const Encrypt wanted = std::get<Encrypt>(operation());
    // A signed result is compared only in part, so its input has to be the listed one too.
    const bool inDoubt = destination.replace || (wanted.sign && refusalUnlessDone_);
    // An earlier result is compared with the whole input, and so cannot vouch for a part.
    if ((inDoubt && !destination.isInPlace()) || !options_.pages.isEmpty() ||
        !isEarlierResult(destination.path, wanted, item_.input, credentials(), control)) {
        if (refusalUnlessDone_ && !destination.replace)
            throw Error(*refusalUnlessDone_);
        return runWith(credentials(), destination, control);
    }
    // An original is removed only for a result that has just been read back.
    destination.replace = true;
    if (destination.removeOriginal && !destination.isInPlace())
        return runWith(credentials(), destination, control);
    Outcome outcome;
    outcome.add(Code::AlreadyEncrypted);
    return outcome;
}

Outcome BatchJob::runWithKnownSecrets(const Control& control) const {
    Credentials given = credentials();
    Outcome outcome;
    const auto attempt = [&] { outcome = runWith(given, item_.destination, control); };
    const std::optional<Error> error = errorFrom(attempt);
    if (!error) {
        if (outcome.findings.has(Code::PasswordUnused))
            given.password.reset();
        // A file that needs no password opens with any, which proves nothing.
        if (item_.inspection && item_.inspection->needsPassword)
            options_.known->learn(item_.input, given);
        return outcome;
    }
    if (!isAccessDenied(*error))
        throw Error(*error);

    const auto use = [&](const Credentials& known) {
        given.password = known.password;
        given.passwordEncoding = known.passwordEncoding;
        given.identities = known.identities;
        attempt();
    };
    KnownSecrets::Refused refused;
    const Inspection file = featherlock::run(source({}), Inspect(), {}, {}, control).inspection;
    const auto found = options_.known->tryOn(item_.input, file, use, refused, control);
    if (!found)
        throw Error(*error);
    outcome.add(found->notice());
    return outcome;
}

Outcome BatchJob::run(const Control& control) const {
    if (resumed_)
        return runResumed(control);
    if (item_.listed && verb() != Verb::Encrypt && !credentials_)
        return runListed(control);
    return options_.known && !item_.listed ? runWithKnownSecrets(control)
                                           : runWith(credentials(), item_.destination, control);
}

} // namespace featherlock
