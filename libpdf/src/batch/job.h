#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// One item during a run: what the user has allowed for it, and so how it is tried and what can
/// still be asked.
class BatchJob {
public:
    BatchJob(const BatchOptions& options, const BatchItem& item)
        : options_(options), item_(item), consent_(options.consent) {}

    /// The question that the item's error raises. It has no items yet.
    std::optional<Question> question() const;
    /// Takes an answer to that question, unless it is about the output's name.
    void allow(const Answer& answer);
    /// Credentials that the user gave for another file.
    void borrow(std::shared_ptr<const Credentials> credentials) {
        credentials_ = std::move(credentials);
    }
    bool hasCredentials() const { return credentials_ != nullptr; }
    bool mayRemoveOriginal() const {
        return options_.destination.removeOriginal && !keepsOriginal_;
    }
    Findings warnings() const;
    /// A generated list has its output, which therefore keeps its name.
    void fixOutput() { outputFixed_ = true; }
    /// An interrupted run may have written its output already.
    void resume(std::optional<Error> unlessDone) {
        resumed_ = outputFixed_ = true;
        refusalUnlessDone_ = std::move(unlessDone);
    }

    Outcome run(const Control& control) const;

private:
    Verb verb() const { return verbOf(options_.operation); }
    Operation operation() const;
    Credentials credentials() const;
    Source source(const Credentials& credentials) const;
    Cipher envelopeCipher() const;
    bool envelopeWorks(const Error& error) const;
    Findings gravestHazards() const;

    Outcome runWith(const Credentials& credentials, const Destination& destination,
                    const Control& control) const;
    Outcome runListed(const Control& control) const;
    Outcome runResumed(const Control& control) const;
    Outcome runWithKnownSecrets(const Control& control) const;

    const BatchOptions& options_;
    const BatchItem& item_;
    Consent consent_;
    bool useEnvelope_ = false;
    bool keepsOriginal_ = false;
    bool outputFixed_ = false;
    std::optional<Error> refusalUnlessDone_;
    bool resumed_ = false;
    std::shared_ptr<const Credentials> credentials_;
    int unlockAttempts_ = 0;
};

} // namespace featherlock
