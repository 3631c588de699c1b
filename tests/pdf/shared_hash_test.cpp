// One password for many files.
#include "verbs.h"

#include <future>

namespace {

Control batchControl() {
    Control control;
    control.passwordHashes = makePasswordHashes();
    control.shareNewHashes = true;
    return control;
}

/// The hexadecimal value of the first, or the last, entry with this key.
QByteArray slotValue(const QByteArray& file, const QByteArray& key, bool last = false) {
    const QByteArray lead = '/' + key + '<';
    const qsizetype at = last ? file.lastIndexOf(lead) : file.indexOf(lead);
    REQUIRE(at > 0);
    return file.mid(at, file.indexOf('>', at) - at);
}

} // namespace

TEST_CASE("The files of a batch share a salt, and nothing else") {
    const Control control = batchControl();
    const QByteArray plain = Draft().finish();
    const auto seal = [&] { return sealed(plain, inEnvelope(), control); };
    auto alongside = std::async(std::launch::async, seal);
    const QByteArray a = seal();
    const QByteArray b = alongside.get();
    CHECK(a.contains("/Type/SharedPassword"));
    CHECK(slotValue(a, "Salt") == slotValue(b, "Salt"));
    CHECK(slotValue(a, "Seed") != slotValue(b, "Seed"));
    CHECK(opened(a) == plain);
    CHECK(opened(b) == plain);

    QByteArray mixed = a;
    mixed.replace(slotValue(a, "Seed"), slotValue(b, "Seed"));
    CHECK(refusal([&] { opened(mixed); }).cause() == Cause::WrongPassword);

    Protection costlier = inEnvelope();
    ++costlier.kdfMemoryMib;
    for (const QByteArray& other :
         {sealed(plain, under(Cipher::Ascon, "other"), control), sealed(plain, costlier, control),
          sealed(plain, inEnvelope(), batchControl())})
        CHECK(slotValue(other, "Salt") != slotValue(a, "Salt"));

    Protection twice = inEnvelope();
    twice.ownerPassword = twice.userPassword;
    const QByteArray both = sealed(plain, twice, control);
    CHECK(slotValue(both, "Salt") != slotValue(both, "Salt", true));
}

TEST_CASE("No salt is shared unless that is asked for") {
    Control control = batchControl();
    control.shareNewHashes = false;
    const QByteArray a = sealed(Draft().finish(), inEnvelope(), control);
    CHECK(a.contains("/Type/Password"));
    CHECK(slotValue(a, "Salt") !=
          slotValue(sealed(Draft().finish(), inEnvelope(), control), "Salt"));
}

TEST_CASE("A kept hash opens only for its own password, salt and cost") {
    const Control control = batchControl();
    const QByteArray plain = Draft().finish();
    const QByteArray file = sealed(plain, restricted(Cipher::Ascon), control);
    const auto cause = [&](const QByteArray& bytes, const QString& password) {
        return refusal([&] { opened(bytes, knowing(password), control); }).cause();
    };
    CHECK(cause(file, "wrong") == Cause::WrongPassword);
    CHECK(opened(file, knowing("owner"), control).startsWith("%PDF"));
    CHECK(cause(file, "user") == Cause::NotPermitted);
    CHECK(cause(file, "wrong") == Cause::WrongPassword);
    // With the kept hash, the slot would open and only the MAC would fail.
    CHECK(cause(QByteArray(file).replace("/Passes 3", "/Passes 2"), "owner") ==
          Cause::WrongPassword);
    CHECK(cause(QByteArray(file).replace("/Memory 8192", "/Memory 8200"), "owner") ==
          Cause::WrongPassword);
    const QByteArray another = sealed(plain, restricted(Cipher::Ascon), batchControl());
    CHECK(opened(another, knowing("owner"), control).startsWith("%PDF"));
}
