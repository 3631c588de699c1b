// Thousands of small objects are parsed on several threads. Nothing that one thread would notice
// may be missed.
#include "by_qpdf.h"
#include "verbs.h"

namespace {

/// Object 4 + `place` is `special`, among 7,000 small ones.
QByteArray crowdAround(const QByteArray& special, int place) {
    Draft draft;
    for (int i = 0; i < 7000; ++i)
        draft.add(i == place ? special : "<</N(" + QByteArray::number(i) + ")/P 3 0 R>>");
    return draft.finish();
}

Control withThreads(int threads) {
    Control control;
    control.threads = threads;
    return control;
}

} // namespace

TEST_CASE("Many objects: each comes back the same from several threads") {
    const QByteArray plain = crowdAround("<</Length 5>>\nstream\nhello\nendstream", 3000);
    const Control several = withThreads(3);
    const QByteArray back =
        opened(sealed(plain, under(Cipher::Ascon), several), knowing("user"), several);
    CHECK(valuesByQpdf(back) == valuesByQpdf(plain));
}

TEST_CASE("Many objects: a signature or damage is noticed wherever it lies") {
    const auto [special, expected] = GENERATE(table<QByteArray, Code>(
        {{"<</Type/Sig/Filter/Adobe.PPKLite/ByteRange[0 1 2 3]/Contents<00>>>",
          Code::SignatureBreaks},
         {"<</Key stray>>", Code::Repaired},
         {"<</Key(never closed>>", Code::DamagedForAes}}));
    // In the first group, at both ends of the second, and among those that are left over.
    const int place = GENERATE(7, 2045, 4092, 6999);
    CAPTURE(special, place);
    const QByteArray plain = crowdAround(special, place);
    const auto findingsWith = [&](int threads) {
        try {
            return encryptInMemory(plain, under(Cipher::Aes256), {}, {}, withThreads(threads))
                .findings;
        } catch (const Error& error) {
            return error.findings();
        }
    };
    const Findings findings = findingsWith(3);
    CAPTURE(codesOf(findings));
    CHECK(findings.has(expected));
    CHECK(codesOf(findings) == codesOf(findingsWith(1)));
}

TEST_CASE("Many objects: no new object takes a number that one of them refers to") {
    const QByteArray plain = crowdAround("<</Nothing 7004 0 R>>", 3000);
    CHECK_FALSE(sealed(plain, under(Cipher::Aes256), withThreads(3)).contains("\n7004 0 obj"));
    CHECK(sealed(crowdAround("null", 3000), under(Cipher::Aes256), withThreads(3))
              .contains("\n7004 0 obj"));
}
