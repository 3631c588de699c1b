#include "batch/attempt.h"

#include "base/faults.h"
#include "featherlock/known_secrets.h"
#include "featherlock/paths.h"
#include "flow/opened_file.h"
#include "io/system.h"

#include <algorithm>

namespace featherlock {
namespace {

bool goesToAny(const Protection& protection, const std::vector<Recipient>& keys) {
    return std::find_first_of(protection.recipients.begin(), protection.recipients.end(),
                              keys.begin(), keys.end()) != protection.recipients.end();
}

} // namespace

Cipher ItemAttempt::envelopeCipher() const {
    const Cipher asked = verb_ == Verb::Change ? order_.change.cipher.value_or(Cipher::Ascon)
                                               : order_.protection.cipher;
    return cipherInfo(asked).extended ? asked : Cipher::Ascon;
}

Protection ItemAttempt::protection() const {
    Protection result =
        item_.listed ? item_.listed->protection(order_.protection) : order_.protection;
    result.breakSignatures |= breakSignatures_;
    if (useEnvelope_) {
        result.cipher = envelopeCipher();
        result.envelope = true;
    }
    return result;
}

bool ItemAttempt::envelopeWorks(const Error& error) const {
    if (!error.envelopeHelps() || useEnvelope_)
        return false;
    if (verb_ != Verb::Encrypt)
        return verb_ == Verb::Change;
    // Some passwords suit AES alone.
    ItemAttempt answered = *this;
    answered.useEnvelope_ = true;
    const std::vector<Problem> problems = checkProtection(answered.protection());
    return std::none_of(problems.begin(), problems.end(), std::mem_fn(&Problem::fatal));
}

std::optional<Question::Kind> ItemAttempt::lockOut() const {
    if (verb_ != Verb::Encrypt || !(order_.removeOriginals || order_.inPlace) || item_.listed ||
        !order_.generatedList.isEmpty() || order_.acceptLockOut)
        return {};
    std::vector<Recipient> ownKeys = order_.ownKeys;
    std::vector<Certificate> ownCertificates = order_.ownCertificates;
    addOwnKeys(order_.credentials, order_.protection, ownKeys, ownCertificates);
    if (onlyOthersCanOpen(order_.protection, ownKeys, ownCertificates))
        return Question::Kind::OnlyOthersCanOpen;
    if (order_.passwordUnsaved && order_.protection.certificates.empty() &&
        !goesToAny(order_.protection, ownKeys))
        return Question::Kind::PasswordUnsaved;
    return {};
}

std::optional<Question> ItemAttempt::questionFor(const Error& error) const {
    using enum Answer::Kind;
    Question question{Question::Kind::NeedsEnvelope};
    const auto offer = [&](Answer::Kind answer, bool works) {
        if (works)
            question.answers.push_back(answer);
    };
    offer(UseEnvelope, envelopeWorks(error));
    switch (error.cause()) {
    case Cause::OutputExists:
        question.kind = Question::Kind::NameTaken;
        offer(KeepBoth, !outputFixed_);
        offer(Replace, system::isWritable(item_.files.output));
        break;
    case Cause::Signed:
        question.kind = Question::Kind::Signed;
        offer(BreakSignatures, !breakSignatures_ && !item_.files.inPlace);
        break;
    case Cause::PasswordNeeded:
    case Cause::WrongPassword:
    case Cause::NotPermitted:
        question.kind = error.cause() == Cause::NotPermitted ? Question::Kind::Restricted
                                                             : Question::Kind::Locked;
        offer(Unlock, true);
        break;
    default:
        break;
    }
    if (question.answers.empty())
        return {};
    question.envelopeCipher = envelopeCipher();
    question.unlockAttempts = unlockAttempts_;
    question.tried = credentials_;
    return question;
}

std::optional<Question> ItemAttempt::question() const {
    if (item_.error)
        return questionFor(*item_.error);
    const std::optional<Question::Kind> kind = lockOut();
    if (!kind || removeOriginal_)
        return {};
    if (item_.files.inPlace)
        return Question{*kind, {Answer::Kind::RemoveOriginals}};
    return Question{*kind, {Answer::Kind::KeepOriginals, Answer::Kind::RemoveOriginals}};
}

void ItemAttempt::allow(const Answer& answer) {
    using enum Answer::Kind;
    useEnvelope_ |= answer.kind == UseEnvelope;
    breakSignatures_ |= answer.kind == BreakSignatures;
    if (answer.kind == KeepOriginals || answer.kind == RemoveOriginals)
        removeOriginal_ = answer.kind == RemoveOriginals;
    if (answer.kind == Unlock) {
        credentials_ = answer.credentials;
        ++unlockAttempts_;
    }
}

void ItemAttempt::borrow(std::shared_ptr<const Credentials> credentials) {
    credentials_ = std::move(credentials);
}

bool ItemAttempt::mayRemoveOriginal() const {
    return order_.removeOriginals && !item_.files.inPlace && removeOriginal_.value_or(!lockOut());
}

QStringList ItemAttempt::warnings() const {
    return item_.listed && verb_ == Verb::Encrypt ? item_.listed->warnings(protection())
                                                  : QStringList();
}

VerbTerms ItemAttempt::terms() const {
    VerbTerms result{{}, {}, credentials_ ? *credentials_ : order_.credentials};
    if (verb_ == Verb::Encrypt)
        result.protection = protection();
    if (verb_ == Verb::Change) {
        result.change = order_.change;
        result.change.breakSignatures |= breakSignatures_;
        result.change.acceptLockOut |= order_.acceptLockOut;
        if (useEnvelope_) {
            result.change.cipher = envelopeCipher();
            result.change.envelope = true;
        }
    }
    return result;
}

/// With the row's password and, if the file is restricted, with the run's, which may be its
/// owner's.
ItemResult ItemAttempt::open(VerbTerms given, const Control& control) const {
    std::optional<Password> common =
        std::exchange(given.credentials.password,
                      item_.listed->ownerPassword.value_or(item_.listed->userPassword));
    try {
        return performVerb(verb_, item_, order_, given, control);
    } catch (const Error& error) {
        if (error.cause() != Cause::NotPermitted || !common)
            throw;
    }
    given.credentials.password = std::move(common);
    return performVerb(verb_, item_, order_, given, control);
}

ItemResult ItemAttempt::performKnowing(const Control& control) const {
    VerbTerms given = terms();
    Credentials& credentials = given.credentials;
    ItemResult result;
    const auto run = [&] { result = performVerb(verb_, item_, order_, given, control); };
    const std::optional<Error> error = errorFrom(run);
    if (!error) {
        // Any password lets a user into a file that needs none.
        const bool proven = item_.inspection && item_.inspection->needsPassword;
        if (!proven || result.outcome.notices.contains(passwordPlayedNoPart()))
            credentials.password.reset();
        if (proven)
            order_.known->learn(item_.input, credentials);
        return result;
    }
    if (error->exitStatus() != wrongPassword().exitStatus())
        throw Error(*error);
    const auto use = [&](const Credentials& known) {
        credentials.password = known.password;
        credentials.passwordEncoding = known.passwordEncoding;
        credentials.identities = known.identities;
        run();
    };
    KnownSecrets::Refused refused;
    const Inspection file =
        item_.bytes ? inspectBytes(*item_.bytes, control) : inspect(item_.input, control);
    const auto found = order_.known->tryOn(item_.input, file, use, refused, control);
    if (!found)
        throw Error(*error);
    result.outcome.notices << found->notice();
    return result;
}

ItemResult ItemAttempt::perform(const Control& control) const {
    if (item_.listed && verb_ != Verb::Encrypt && !credentials_)
        return open(terms(), control);
    const bool unasked = lockOut() && !removeOriginal_;
    if (unasked && item_.files.inPlace)
        throw Error(Cause::Usage, Text::tr("The file was not replaced: you may be unable to open "
                                           "the result. Save that as a new file."));
    ItemResult result = order_.known && !item_.listed
                            ? performKnowing(control)
                            : performVerb(verb_, item_, order_, terms(), control);
    if (unasked)
        result.outcome.notices << Text::tr(
            "The original was kept: you may be unable to open the result.");
    return result;
}

} // namespace featherlock
