/// The library's verbs in a word each, at the least hashing cost.
#pragma once

#include "support/draft.h"
#include "support/files.h"
#include "support/messages.h"

#include <featherlock/operations.h>

using namespace featherlock;

using Codes = std::vector<Code>;

template <>
struct Catch::StringMaker<Code> {
    static std::string convert(Code code) {
        const CodeInfo& info = codeInfo(code);
        return info.name ? info.name : info.sentence;
    }
};

/// Object by object, with no envelope.
Protection under(Cipher cipher, const QString& password = "user");
Protection inEnvelope(Cipher cipher = Cipher::Ascon);
/// The user password "user", the owner password "owner", and no printing.
Protection restricted(Cipher cipher);
Credentials knowing(const QString& password);

QByteArray sealed(const QByteArray& plain, const Protection& protection,
                  const Control& control = {});
QByteArray opened(const QByteArray& encrypted, const Credentials& credentials = knowing("user"),
                  const Control& control = {});

/// The result is in `Outcome::bytes`.
Outcome encryptInMemory(const QByteArray& input, const Protection& protection,
                        const Credentials& credentials = {}, const Consent& consent = {},
                        const Control& control = {});
Outcome decryptInMemory(const QByteArray& input, const Credentials& credentials = knowing("user"),
                        const Consent& consent = {}, const Control& control = {});
Inspection inspectBytes(const QByteArray& input);

Outcome changeInPlace(const Source& source, const Change& wanted, const Consent& consent = {});
/// A new file, after which the original is removed.
Destination movingTo(const QString& output, bool replace = false);

Codes codesOf(const Findings& findings);
/// Those of each finding with this code.
QStringList argumentsOf(const Findings& findings, Code code);
/// The fatal ones, or else the warnings.
Codes problemsOf(const Protection& protection, bool fatal);

/// What `work` throws. The test fails if it throws nothing.
Error refusal(const std::function<void()>& work);

#define EACH_CIPHER GENERATE(from_range(ciphers().begin(), ciphers().end()))
#define EACH_EXTENDED_CIPHER GENERATE(Cipher::Ascon, Cipher::Xoodyak, Cipher::AsconV12)
