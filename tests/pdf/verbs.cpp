#include "verbs.h"

namespace {

/// So each test also shows that the library gives a sentence all that it has a place for.
void requireFilledIn(const Findings& findings) {
    for (const Finding& finding : findings) {
        const QString sentence = codeInfo(finding.code).sentence;
        const qsizetype counts = sentence.count("%n");
        if ((counts != 0) != (finding.count >= 0) ||
            sentence.count(u'%') - counts != finding.arguments.size())
            throw std::logic_error("wrong arguments for: " + sentence.toStdString());
    }
}

Outcome withWholeSentences(Outcome outcome) {
    requireFilledIn(outcome.findings);
    return outcome;
}

} // namespace

Protection under(Cipher cipher, const QString& password) {
    Protection protection;
    protection.cipher = cipher;
    protection.envelope = false;
    protection.userPassword = Password(password);
    protection.kdfMemoryMib = Protection::minKdfMemoryMib;
    return protection;
}

Protection inEnvelope(Cipher cipher) {
    Protection protection = under(cipher);
    protection.envelope = true;
    return protection;
}

Protection restricted(Cipher cipher) {
    Protection protection = under(cipher);
    protection.ownerPassword = Password(u"owner");
    protection.denied = Permission::Print;
    return protection;
}

Credentials knowing(const QString& password) {
    Credentials credentials;
    credentials.password = Password(password);
    return credentials;
}

QByteArray sealed(const QByteArray& plain, const Protection& protection, const Control& control) {
    return encryptInMemory(plain, protection, {}, {}, control).bytes;
}

QByteArray opened(const QByteArray& encrypted, const Credentials& credentials,
                  const Control& control) {
    return decryptInMemory(encrypted, credentials, {}, control).bytes;
}

Outcome encryptInMemory(const QByteArray& input, const Protection& protection,
                        const Credentials& credentials, const Consent& consent,
                        const Control& control) {
    return withWholeSentences(
        run({input, credentials}, Encrypt{protection}, Destination::memory(), consent, control));
}

Outcome decryptInMemory(const QByteArray& input, const Credentials& credentials,
                        const Consent& consent, const Control& control) {
    return withWholeSentences(
        run({input, credentials}, Decrypt(), Destination::memory(), consent, control));
}

Inspection inspectBytes(const QByteArray& input) {
    return run({input}, Inspect()).inspection;
}

Outcome changeInPlace(const Source& source, const Change& wanted, const Consent& consent) {
    return withWholeSentences(run(source, wanted, Destination::inPlace(), consent));
}

Destination movingTo(const QString& output, bool replace) {
    Destination destination = Destination::file(output, replace);
    destination.removeOriginal = true;
    return destination;
}

Codes codesOf(const Findings& findings) {
    Codes found;
    for (const Finding& finding : findings)
        found.push_back(finding.code);
    return found;
}

QStringList argumentsOf(const Findings& findings, Code code) {
    QStringList arguments;
    for (const Finding& finding : findings) {
        if (finding.code == code)
            arguments << finding.arguments;
    }
    return arguments;
}

Codes problemsOf(const Protection& protection, bool fatal) {
    Codes found;
    for (const Problem& problem : checkProtection(protection)) {
        requireFilledIn({problem.finding});
        if (problem.fatal == fatal)
            found.push_back(problem.finding.code);
    }
    return found;
}

Error refusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        requireFilledIn(error.findings());
        return error;
    }
    throw std::logic_error("it was not refused");
}
