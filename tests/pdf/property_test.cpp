// Seeded, generated documents under every cipher, back end and number of threads.
#include "by_qpdf.h"
#include "verbs.h"

#include <random>

namespace {

class RandomDocument {
public:
    explicit RandomDocument(quint32 seed) : random_(seed), count_(1 + below(250)) {}

    QByteArray make() {
        Draft draft;
        for (int i = 0; i < count_; ++i) {
            if (below(8) == 0)
                draft.addStream(noise(streamSize(), random_()), entries(2));
            else
                draft.add(value(0, false));
        }
        const QByteArray table = draft.finish(below(2) ? "/ID[(a)(b)]" : "");
        if (below(3) != 0)
            return table;
        return packedByQpdf(table);
    }

private:
    int below(int bound) { return int(random_() % quint32(bound)); }
    QByteArray pick(const QByteArrayList& choices) { return choices[below(int(choices.size()))]; }
    QByteArray blank() { return pick({" ", "\n", "\r\n", "\t ", " % a (comment\n"}); }

    /// Near the edges of a cipher's block, a chunk, a batch of lanes and a thread's step.
    int streamSize() {
        constexpr int edges[] = {0, 16, 24, 44, 48, 1024, 16384, 16384, 32768, 131072, 262144};
        return std::max(0, edges[below(std::size(edges))] + below(5) - 2);
    }

    QByteArray literal() {
        QByteArray text = pick({"(", "(\xFE\xFF", "(\xFF\xFE"});
        for (int length = below(20) ? below(40) : 9000; length > 0; --length)
            text += pick({"a", "\\(", "\\)", "\\\\", "()", "\\053", "\\n", "\\\n", "%", "\xE9", " ",
                          "endobj", QByteArray(1, '\0')});
        return text + ')';
    }

    QByteArray entries(int depth) {
        QByteArray text;
        for (int i = below(5); i > 0; --i) {
            text += "/K" + QByteArray::number(i) + blank();
            text += value(depth + 1, true);
        }
        return text;
    }

    QByteArray value(int depth, bool mayRefer) {
        switch (below(depth < 4 ? 8 : 6)) {
        case 0:
            return pick({"0", "-17", "+4", "0.123456789012", "-.5", "4.", "123456789012"});
        case 1:
            return pick({"true", "false", "null", "/Name", "/A#20B", "/#E9"});
        case 2:
        case 3:
            return literal();
        case 4:
            return '<' + noise(below(50), random_()).toHex() + '>';
        case 5:
            return mayRefer ? QByteArray::number(1 + below(count_ + 3)) + " 0 R" : "1";
        case 6:
            return "<<" + entries(depth) + ">>";
        default:
            QByteArray text = "[";
            for (int i = below(6); i > 0; --i) {
                text += value(depth + 1, true);
                text += blank();
            }
            return text + ']';
        }
    }

    std::mt19937 random_;
    int count_;
};

QStringList usableBackends() {
    QStringList names;
    for (const char* name : {"portable", "neon", "avx2", "avx512"}) {
        Control control;
        control.backend = name;
        try {
            names << backendName(control);
        } catch (const Error&) {
            WARN(name << " is not available here");
        }
    }
    return names;
}

} // namespace

TEST_CASE("Generated documents round-trip under every cipher and back end") {
    const QStringList backends = usableBackends();
    REQUIRE(backends.contains("portable"));
    Credentials credentials = knowing("user");
    credentials.identities = {Identity::generate()};

    for (quint32 seed = 1; seed <= 30; ++seed) {
        const QByteArray plain = RandomDocument(seed).make();
        const QByteArray expected = valuesByQpdf(plain);
        for (const CipherInfo& cipher : ciphers()) {
            Protection protection = under(cipher.cipher);
            if (cipher.extended) {
                // Which spares the hashing.
                protection.userPassword.reset();
                protection.recipients = {credentials.identities[0].recipient()};
            }
            for (qsizetype i = 0; i < (cipher.extended ? backends.size() : 1); ++i) {
                Control writing, reading;
                writing.backend = backends[i];
                writing.threads = int(seed % 4 + 1);
                reading.backend = backends[(i + seed) % backends.size()];
                reading.threads = int(seed % 3 + 1);
                CAPTURE(seed, cipher.name, writing.backend, reading.backend);

                const Outcome outcome = encryptInMemory(plain, protection, {}, {}, writing);
                const QByteArray& encrypted = outcome.bytes;
                REQUIRE(outcome.notices.isEmpty());
                const QByteArray back = opened(encrypted, credentials, reading);
                REQUIRE(valuesByQpdf(back) == expected);
                if (!cipher.extended)
                    REQUIRE(valuesByQpdf(encrypted, "user") == expected);
                protection.envelope = cipher.extended;
                if (cipher.extended)
                    REQUIRE(opened(sealed(plain, protection, writing), credentials, reading) ==
                            plain);
                protection.envelope = false;
            }
        }
    }
}
