#include "handlers/standard/file_key.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "handlers/standard/digests.h"

#include <QtEndian>

#include <sodium.h>

#include <numeric>

namespace featherlock::standard {
namespace {

constexpr std::string_view passwordPadding{
    "\x28\xBF\x4E\x5E\x4E\x75\x8A\x41\x64\x00\x4E\x56\xFF\xFA\x01\x08"
    "\x2E\x2E\x00\xB6\xD0\x68\x3E\x80\x2F\x0C\xA9\xFE\x64\x53\x69\x7A",
    32};

std::span<char> charsOf(Secret& secret) {
    return {reinterpret_cast<char*>(secret.data()), secret.size()};
}

bool sameBytes(std::string_view a, std::string_view b, std::size_t count) {
    return sodium_memcmp(a.data(), b.data(), count) == 0;
}

std::string littleEndian(std::int32_t value) {
    std::string bytes(4, '\0');
    qToLittleEndian(value, bytes.data());
    return bytes;
}

// Revision 4

Secret padded(std::string_view password) {
    Secret out(32);
    const std::size_t used = password.copy(charsOf(out).data(), out.size());
    passwordPadding.copy(charsOf(out).data() + used, out.size() - used);
    return out;
}

Secret stretchedMd5(std::initializer_list<std::string_view> parts) {
    Digest hash("MD5", parts);
    for (int i = 0; i < 50; ++i)
        hash = Digest("MD5", {hash.view()});
    return Secret(hash.view());
}

/// Twenty passes of RC4, each with the key XOR its number. Being XORs, they also undo themselves.
Secret rc4Twenty(const Secret& key, std::string_view data) {
    Secret out(data);
    Secret passKey(key.size());
    for (std::uint8_t pass = 0; pass < 20; ++pass) {
        for (std::size_t i = 0; i < key.size(); ++i)
            passKey.data()[i] = key.data()[i] ^ pass;
        rc4(passKey.view(), {out.data(), out.size()});
    }
    return out;
}

/// Algorithm 2.
Secret fileKey4(const Entries& entries, std::string_view user, std::string_view fileId) {
    return stretchedMd5(
        {padded(user).view(), entries.owner, littleEndian(entries.permissions), fileId});
}

/// Algorithm 5, less the 16 arbitrary bytes at its end.
Secret userEntry4(const Secret& fileKey, std::string_view fileId) {
    return rc4Twenty(fileKey, Digest("MD5", {passwordPadding, fileId}).view());
}

/// Algorithm 3 on the padded user password, or algorithm 7 on /O.
Secret underOwner4(std::string_view owner, std::string_view data) {
    return rc4Twenty(stretchedMd5({padded(owner).view()}), data);
}

std::optional<OpenedKey> open4(const Entries& entries, std::string_view password,
                               std::string_view fileId) {
    const Secret recovered = underOwner4(password, entries.owner);
    for (const Role role : {Role::Owner, Role::User}) {
        Secret key = fileKey4(entries, role == Role::Owner ? recovered.view() : password, fileId);
        if (sameBytes(userEntry4(key, fileId).view(), entries.user, 16))
            return OpenedKey{std::move(key), role, entries.permissions};
    }
    return {};
}

// Revision 6

/// Algorithm 2.B. `userEntry` is /U for the owner password, and empty for the user's.
Secret hash6(std::string_view password, std::string_view salt, std::string_view userEntry) {
    constexpr std::size_t repeats = 64;
    Digest key("SHA256", {password, salt, userEntry});
    Secret room(repeats * (password.size() + 64 + userEntry.size()));
    for (int rounds = 1;; ++rounds) {
        char* at = charsOf(room).data();
        for (std::size_t i = 0; i < repeats; ++i) {
            for (const std::string_view part : {password, key.view(), userEntry})
                at += part.copy(at, part.size());
        }
        const std::span<char> block(charsOf(room).data(), at);
        AesKey(key.view().substr(0, 16)).encrypt(key.view().data() + 16, block);
        // 256 is 1 modulo 3, so the sum of the bytes has the remainder of the 128-bit number.
        const int choice = std::accumulate(room.data(), room.data() + 16, 0) % 3;
        key = Digest(std::array{"SHA256", "SHA384", "SHA512"}[static_cast<std::size_t>(choice)],
                     {asText(block)});
        if (rounds >= 64 && room.data()[block.size() - 1] <= rounds - 32)
            return Secret(key.view().substr(0, 32));
    }
}

/// Algorithms 8 and 9: /U and /UE, or /O and /OE.
std::pair<std::string, std::string> wrap6(const Secret& fileKey, std::string_view password,
                                          std::string_view userEntry) {
    const std::string salts = randomBytes(16);
    Secret wrapped = fileKey;
    AesKey(hash6(password, salts.substr(8), userEntry).view()).encrypt(nullptr, charsOf(wrapped));
    return {std::string(hash6(password, salts.substr(0, 8), userEntry).view()) + salts,
            std::string(wrapped.view())};
}

/// Algorithms 2.A and 11 to 13.
std::optional<OpenedKey> open6(const Entries& entries, std::string_view password) {
    for (const Role role : {Role::Owner, Role::User}) {
        const bool owner = role == Role::Owner;
        const std::string_view entry = owner ? entries.owner : entries.user;
        const std::string_view userEntry = owner ? entries.user : std::string_view();
        if (!sameBytes(hash6(password, entry.substr(32, 8), userEntry).view(), entry, 32))
            continue;
        Secret key(owner ? entries.ownerKey : entries.userKey);
        AesKey(hash6(password, entry.substr(40, 8), userEntry).view())
            .decrypt(nullptr, charsOf(key));

        // /Perms is the only check on the key that /OE or /UE gave, and on /P.
        std::string sealed = entries.sealedPermissions;
        AesKey(key.view()).decrypt(nullptr, sealed);
        if (sealed.substr(9, 3) != "adb")
            throw Malformed("its encryption dictionary does not add up");
        return OpenedKey{std::move(key), role, qFromLittleEndian<std::int32_t>(sealed.data())};
    }
    return {};
}

} // namespace

Secret makeFileKey(Entries& entries, const PasswordPair& passwords, std::string_view fileId) {
    if (entries.revision == 4) {
        entries.owner =
            underOwner4(passwords.owner.view(), padded(passwords.user.view()).view()).view();
        Secret key = fileKey4(entries, passwords.user.view(), fileId);
        entries.user = std::string(userEntry4(key, fileId).view()) + randomBytes(16);
        return key;
    }
    Secret key(32);
    randombytes_buf(key.data(), key.size());
    std::tie(entries.user, entries.userKey) = wrap6(key, passwords.user.view(), {});
    std::tie(entries.owner, entries.ownerKey) = wrap6(key, passwords.owner.view(), entries.user);
    // Algorithm 10. One block of CBC with a zero IV is the ECB that it asks for.
    entries.sealedPermissions =
        littleEndian(entries.permissions) + "\xFF\xFF\xFF\xFFTadb" + randomBytes(4);
    AesKey(key.view()).encrypt(nullptr, entries.sealedPermissions);
    return key;
}

std::optional<OpenedKey> openFileKey(const Entries& entries, std::string_view password,
                                     std::string_view fileId) {
    return entries.revision == 4 ? open4(entries, password, fileId) : open6(entries, password);
}

} // namespace featherlock::standard
