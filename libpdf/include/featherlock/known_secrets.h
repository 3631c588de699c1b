#pragma once

#include "featherlock/control.h"
#include "featherlock/error.h"
#include "featherlock/inspection.h"

#include <set>

namespace featherlock {

/// One password or one private key, and where it is from.
struct FEATHERLOCK_API KnownSecret {
    enum class Origin {
        Used,   ///< It opened the file `source`.
        Kept,   ///< The same, in an earlier run of the program.
        Stored, ///< It is called `source` in a `KeyStore`.
    };

    Credentials credentials;
    Origin origin = Origin::Used;
    QString source = {};
    quint64 serial = 0; ///< Given by `KnownSecrets`.

    /// A file that opens unasked may not be from whom its reader thinks. This says what opened it.
    Finding notice() const;
};

FEATHERLOCK_API bool takesPassword(const Inspection& file);
/// Of either kind: from `Identity::generate`, or a certificate's.
FEATHERLOCK_API bool takesKeys(const Inspection& file);

/// Passwords and keys that have opened files, to try on others. It holds them in guarded memory,
/// and may be used from any thread.
class FEATHERLOCK_API KnownSecrets {
public:
    /// Of each kind. The one that has gone unused for longest makes room.
    static constexpr std::size_t maxHeld = 64;
    /// The most passwords that one `tryOn` hashes with Argon2id.
    static constexpr std::size_t maxHashed = 8;

    /// The serials of those that a file has refused.
    using Refused = std::set<quint64>;
    using Use = std::function<void(const Credentials&)>;

    /// `added` is called, on the caller's thread, for each secret that is new.
    explicit KnownSecrets(std::function<void()> added = {});
    ~KnownSecrets();

    void add(KnownSecret secret);
    /// Adds all of `given`, which are known to have opened `path`.
    void learn(const QString& path, const Credentials& given);
    /// The one that opened a file last comes first.
    std::vector<KnownSecret> all() const;
    bool empty() const;
    void drop(const std::function<bool(const KnownSecret&)>& unwanted);
    /// Forgets every secret and hash, and takes no more: work that is under way cannot bring one
    /// back.
    void close();

    /// For `Control::passwordHashes`. Null once closed.
    std::shared_ptr<PasswordHashes> hashes() const;

    /// Calls `use` with each secret that could open `file`, until it does not throw a refusal, and
    /// returns that one. Keys come first, then the passwords of files with the same name, of those
    /// in the same folder, and the latest. Where hashing is costly, it stops before `maxHashed`,
    /// at the work that one file may ask for. If none does better, `Cause::NotPermitted` is
    /// rethrown. Those in `refused` are passed over; only this object may touch that meanwhile.
    std::optional<KnownSecret> tryOn(const QString& path, const Inspection& file, const Use& use,
                                     Refused& refused, const Control& control = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace featherlock
