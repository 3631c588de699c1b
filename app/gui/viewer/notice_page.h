#pragma once

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace featherlock::gui {

/// A centred icon, heading and explanation where a document would be, with controls below them.
/// The labels are named `name` followed by "Heading" and "Text".
class NoticePage : public QScrollArea {
    Q_OBJECT

public:
    explicit NoticePage(const QByteArray& name);

    void say(const QIcon& icon, const QString& heading, const QString& text);
    void add(QWidget* control);
    void addButtons(const QList<QWidget*>& buttons);

private:
    class Picture;

    QVBoxLayout* column_;
    Picture* picture_;
    QLabel* heading_;
    QLabel* text_;
};

} // namespace featherlock::gui
