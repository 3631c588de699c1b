#pragma once

#include "document_model.h"

class QPrinter;

namespace featherlock::gui {

class TaskBar;

/// The ways in which content leaves the viewer. Each asks where to, then works in the background.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const DocumentModel& document, TaskBar& tasks);

    void saveDecrypted();
    void saveAttachment(const Attachment& attachment);
    void print(int currentPage);

private:
    void printOn(const std::shared_ptr<QPrinter>& printer, int currentPage);

    std::shared_ptr<ViewedFile> viewed_;
    int pageCount_;
    TaskBar& tasks_;
};

/// The last part of the name that a document gives an attachment, fit to be a file's name.
QString safeFileName(const QString& name);

} // namespace featherlock::gui
