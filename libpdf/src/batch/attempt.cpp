#include "batch/attempt.h"

#include "base/faults.h"
#include "featherlock/paths.h"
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
    if (!error.envelopeHelps() || useEnvelope_ || order_.perform)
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
    if (verb_ != Verb::Encrypt || !order_.removeOriginals || item_.listed)
        return {};
    std::vector<Recipient> ownKeys = order_.ownKeys;
    for (const Identity& identity : order_.credentials.identities)
        ownKeys.push_back(identity.recipient());
    if (onlyOthersCanOpen(order_.protection, ownKeys))
        return Question::Kind::OnlyOthersCanOpen;
    if (order_.passwordUnsaved && !goesToAny(order_.protection, ownKeys))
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
        offer(KeepBoth, true);
        offer(Replace, system::isWritable(item_.files.output));
        break;
    case Cause::Signed:
        question.kind = Question::Kind::Signed;
        offer(BreakSignatures,
              !breakSignatures_ && !order_.perform && !item_.files.output.isEmpty());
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
    return order_.removeOriginals && removeOriginal_.value_or(!lockOut());
}

QStringList ItemAttempt::warnings() const {
    return item_.listed ? item_.listed->warnings(protection()) : QStringList();
}

Outcome ItemAttempt::perform(const Control& control) const {
    const Credentials& credentials = credentials_ ? *credentials_ : order_.credentials;
    if (order_.perform)
        return order_.perform(item_.files, credentials, control);
    if (verb_ == Verb::Decrypt)
        return decrypt(item_.files, credentials, control);
    if (verb_ == Verb::Verify)
        return verify(item_.input, credentials, control);
    if (verb_ == Verb::Change) {
        Change wanted = order_.change;
        wanted.breakSignatures |= breakSignatures_;
        if (useEnvelope_) {
            wanted.cipher = envelopeCipher();
            wanted.envelope = true;
        }
        return change(item_.files, wanted, credentials, control);
    }
    Outcome outcome = encrypt(item_.files, protection(), credentials, control);
    if (lockOut() && !removeOriginal_)
        outcome.notices << Text::tr("The original was kept: you may be unable to open the result.");
    return outcome;
}

} // namespace featherlock
