#include "save_dialog.h"

#include <QFileDialog>

namespace featherlock::gui {

void chooseSavePath(QWidget* parent, const QString& title, const QString& suggestedPath,
                    std::function<void(const QString&)> chosen) {
    const QFileInfo suggested(suggestedPath);
    auto* dialog = new QFileDialog(parent, title, suggested.absolutePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // No default suffix: some systems add it after they have asked about replacing.
    dialog->selectFile(suggested.fileName());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace featherlock::gui
