#include "widgets/file_chooser.h"

#include "widgets/documents_folder.h"

#include <featherlock/keys.h>
#include <featherlock/paths.h>

#include <QCoreApplication>
#include <QDateTime>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace featherlock::gui {
namespace {

struct FileChooser {
    Q_DECLARE_TR_FUNCTIONS(FileChooser)

public:
    QString title;
    QFileDialog::FileMode mode;
    QString folderSetting;
    QString filter = {};
    QString newName = {}; ///< For a file to be saved, which never replaces another.

    static FileChooser of(Choice choice) {
        const QString pdfs = tr("PDF documents (*.pdf *.PDF)");
        const QString pdfsAndPages =
            tr("PDFs and Featherlock's web pages (*.pdf *.PDF *.html *.htm)");
        switch (choice) {
        case Choice::Pdfs:
            return {tr("Add PDFs"), QFileDialog::ExistingFiles, "folders/input", pdfs};
        case Choice::PdfsToDecrypt:
        case Choice::PdfsToView:
            return {choice == Choice::PdfsToView ? tr("Open PDFs") : tr("Add PDFs"),
                    QFileDialog::ExistingFiles, "folders/input", pdfsAndPages};
        case Choice::SentPdf:
            return {tr("Choose the file that you sent"), QFileDialog::ExistingFile, "folders/sent",
                    pdfsAndPages};
        case Choice::PdfToTime:
            return {tr("Choose a PDF to measure with"), QFileDialog::ExistingFile, "folders/input",
                    pdfs};
        case Choice::CombinedPdf:
            return {tr("Choose the PDF with everyone's pages"), QFileDialog::ExistingFile,
                    "folders/input", pdfs};
        case Choice::DraftsFolder:
            return {tr("Save the drafts in"), QFileDialog::Directory, "folders/drafts"};
        case Choice::PdfFolder:
            return {tr("Add every PDF in a folder"), QFileDialog::Directory, "folders/input"};
        case Choice::OutputFolder:
            return {tr("Choose a folder for the results"), QFileDialog::Directory,
                    "folders/output"};
        case Choice::ResultsFolder:
            return {tr("Choose the folder with the encrypted files"), QFileDialog::Directory,
                    "folders/output"};
        case Choice::NewPasswordList:
            return {tr("Name a new list of passwords, or choose that of an interrupted run"),
                    QFileDialog::AnyFile,
                    "folders/lists",
                    {},
                    //: A file's name. %1 is the date and time. Keep ".csv".
                    tr("passwords %1.csv")
                        .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HHmm"))};
        case Choice::RecipientList:
            return {tr("Add certificates or a file of public keys"), QFileDialog::ExistingFiles,
                    "folders/keys"};
        case Choice::PasswordList:
            return {tr("Import a list with passwords"), QFileDialog::ExistingFile, "folders/input",
                    tr("Lists (*.xlsx *.csv *.tsv *.txt)")};
        case Choice::KeyFile:
            return {tr("Choose a private key file"), QFileDialog::ExistingFile, "folders/keys"};
        case Choice::KeyToImport:
            return {tr("Import a key, a certificate or a file of public keys"),
                    QFileDialog::ExistingFile, "folders/keys"};
        case Choice::NewCertificateKeyFile:
            return {tr("Save the private key"),
                    QFileDialog::AnyFile,
                    "folders/keys",
                    {},
                    "certificate.p12"};
        case Choice::NewKeyFile:
            break;
        }
        return {tr("Save the private key"),
                QFileDialog::AnyFile,
                "folders/keys",
                {},
                "featherlock.key"};
    }
};

} // namespace

QStringList acceptPaths(QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths << pathOfUrl(url);
    // Never a move, after which a file manager would delete the file.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!paths.isEmpty());
    return paths;
}

QStringList takeKeyFiles(QStringList& paths) {
    QStringList documents;
    QStringList keys;
    for (const QString& path : std::as_const(paths)) {
        // Thousands of documents may come at once, so those are not looked into.
        const bool key =
            !path.endsWith(".pdf", Qt::CaseInsensitive) && keyFileKind(path) != KeyFileKind::Other;
        (key ? keys : documents) << path;
    }
    paths = documents;
    return keys;
}

void choosePaths(QWidget* parent, Choice choice, std::function<void(const QStringList&)> chosen) {
    const FileChooser kind = FileChooser::of(choice);
    auto* dialog = new QFileDialog(
        parent, kind.title, QSettings().value(kind.folderSetting, documentsFolder()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(kind.mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, kind.mode == QFileDialog::Directory);
    if (!kind.filter.isEmpty())
        dialog->setNameFilters({kind.filter, FileChooser::tr("All files (*)")});
    if (!kind.newName.isEmpty()) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->selectFile(kind.newName);
    }
    QObject::connect(dialog, &QDialog::accepted, parent, [=, chosen = std::move(chosen)] {
        const QStringList paths = dialog->selectedFiles();
        if (paths.isEmpty())
            return;
        const QFileInfo first(paths.first());
        QSettings().setValue(kind.folderSetting,
                             first.isDir() ? first.absoluteFilePath() : first.absolutePath());
        chosen(paths);
    });
    dialog->open();
}

} // namespace featherlock::gui
