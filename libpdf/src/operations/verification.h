/// Showing that a document is as it was encrypted.
#pragma once

#include "featherlock/request.h"
#include "operations/opened_file.h"

namespace featherlock {

/// Like `unlockFile`, but asks for no password where there would be nothing to verify.
OpenedFile unlockToVerify(const SourcePtr& file, const Input& input, const Credentials& credentials,
                          OperationContext& context);

/// Throws unless running `unlocked.plain` to its end would prove the document authentic.
/// `inspection.needsPassword` has been worked out.
void requireVerifiable(const Inspection& inspection, const Unlocked& unlocked);

/// Checks all of the document, and says what the check does not cover.
Outcome verifyOpened(const SourcePtr& file, const Input& input, const OpenedFile& opened,
                     OperationContext& context);

} // namespace featherlock
