/// Each takes the arguments after its name, and returns the exit status or throws `Error`.
#pragma once

#include <QStringList>

namespace featherlock::cli {

int encryptCommand(const QStringList& words);
int decryptCommand(const QStringList& words);
int changeCommand(const QStringList& words);
int verifyCommand(const QStringList& words);
int infoCommand(const QStringList& words);
int keygenCommand(const QStringList& words);
int keysCommand(const QStringList& words);
int readerCommand(const QStringList& words);
int benchCommand(const QStringList& words);

} // namespace featherlock::cli
