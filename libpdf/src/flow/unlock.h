#pragma once

#include "flow/condition.h"
#include "flow/input.h"
#include "plan/plan.h"

namespace featherlock {

struct Unlocked {
    /// The plain PDF: run it, or read it as a source.
    std::shared_ptr<const Plan> plain;
    Role role = Role::User;
    Permissions denied;
    bool envelope = false;
    Condition condition = {};
    /// The input is signed, and `plain` is not the bytes that were signed.
    bool losesSignature = false;
    QStringList notices = {};
    /// The password opened the file as its owner, and is its user password too.
    bool alsoUserPassword = false;
    /// Set, and among the notices, if the file changed after it was encrypted.
    QString changeWarning = {};
};

/// Opens an encrypted input. Throws `Cause::NotEncrypted` for any other.
Unlocked unlock(const Input& input, const Credentials& credentials, VerbCall& call);

/// For an extended file whose key is at hand.
Unlocked unlockWithKey(const Input& input, const Secret& fileKey, VerbCall& call);

/// Throws unless the credentials allow taking the encryption off.
void requireFullAccess(const Unlocked& unlocked, const Credentials& credentials);

Error cannotShowTampering(const Inspection& inspection);

} // namespace featherlock
