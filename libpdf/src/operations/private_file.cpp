#include "featherlock/save.h"
#include "io/output_file.h"
#include "operations/open_document_state.h"

namespace featherlock {

PrivateFile::PrivateFile(const QString& path, bool replace)
    : file_(std::make_unique<OutputFile>(path, replace)) {}

PrivateFile::PrivateFile(const QString& path, bool replace, const OpenDocument& source)
    : file_(std::make_unique<OutputFile>(path, replace, OutputFile::ownerOnly,
                                         source.state().held->file.get())) {}

PrivateFile::~PrivateFile() = default;

void PrivateFile::write(const QByteArray& bytes) {
    file_->write(size_, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    size_ += static_cast<quint64>(bytes.size());
}

QString PrivateFile::draftPath() const {
    return file_->draftPath();
}

void PrivateFile::commit() {
    file_->commit();
}

} // namespace featherlock
