/// The library's verbs in a word each, at the least hashing cost.
#pragma once

#include "support/draft.h"
#include "support/files.h"

#include <featherlock/operations.h>

using namespace featherlock;

Protection under(Cipher cipher, const QString& password = "user");
Protection inEnvelope(Cipher cipher = Cipher::Ascon);
/// The user password "user", the owner password "owner", and no printing.
Protection restricted(Cipher cipher);
Credentials knowing(const QString& password);

QByteArray sealed(const QByteArray& plain, const Protection& protection,
                  const Control& control = {});
QByteArray opened(const QByteArray& encrypted, const Credentials& credentials = knowing("user"),
                  const Control& control = {});

/// What `work` throws. The test fails if it throws nothing.
Error refusal(const std::function<void()>& work);

#define EACH_CIPHER GENERATE(from_range(ciphers().begin(), ciphers().end()))
#define EACH_EXTENDED_CIPHER GENERATE(Cipher::Ascon, Cipher::Xoodyak, Cipher::AsconV12)
