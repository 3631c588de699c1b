#pragma once

#include "batch/perform.h"

namespace featherlock {

/// One item during a run: what the user has allowed for it, and so how it is tried and what can
/// still be asked.
class ItemAttempt {
public:
    ItemAttempt(Verb verb, const BatchOrder& order, const BatchItem& item)
        : verb_(verb), order_(order), item_(item) {}

    /// The question that the item's error raises or, with no error, that its original does. It has
    /// no items yet.
    std::optional<Question> question() const;
    /// Those answers that are not about the output's name.
    void allow(const Answer& answer);
    /// Credentials that the user gave for another file.
    void borrow(std::shared_ptr<const Credentials> credentials);
    bool hasCredentials() const { return credentials_ != nullptr; }

    bool mayRemoveOriginal() const;
    QStringList warnings() const;
    /// A generated list has its output, which therefore keeps its name.
    void fixOutput() { outputFixed_ = true; }
    ItemResult perform(const Control& control) const;

private:
    Protection protection() const;
    VerbTerms terms() const;
    ItemResult open(VerbTerms given, const Control& control) const;
    ItemResult performKnowing(const Control& control) const;
    Cipher envelopeCipher() const;
    bool envelopeWorks(const Error& error) const;
    std::optional<Question::Kind> lockOut() const;
    std::optional<Question> questionFor(const Error& error) const;

    Verb verb_;
    const BatchOrder& order_;
    const BatchItem& item_;
    bool breakSignatures_ = false;
    bool useEnvelope_ = false;
    bool outputFixed_ = false;
    std::optional<bool> removeOriginal_;
    std::shared_ptr<const Credentials> credentials_;
    int unlockAttempts_ = 0;
};

} // namespace featherlock
