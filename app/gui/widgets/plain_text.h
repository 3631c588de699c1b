/// Shows text from files and users without letting Qt read markup in it.
#pragma once

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

#include <functional>

namespace featherlock::gui {

inline QString asToolTip(const QString& text) {
    constexpr int maxLength = 2000;
    if (text.isEmpty())
        return {};
    return "<p style='white-space:pre-wrap'>" + text.left(maxLength).toHtmlEscaped() + "</p>";
}

inline QString bulleted(const QStringList& lines) {
    return "• " + lines.join("\n• ");
}

inline QLabel* plainLabel(const char* name, const QString& text = {}) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

/// Shows a question and returns at once. `agreed` runs if the button named `verb` is pressed.
inline QMessageBox* ask(QWidget* parent, const QString& title, const QString& question,
                        const QString& verb, std::function<void()> agreed) {
    auto* box = new QMessageBox(QMessageBox::Question, title, {}, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    QPushButton* yes = box->addButton(verb, QMessageBox::AcceptRole);
    yes->setObjectName("agree");
    box->setDefaultButton(QMessageBox::Cancel);
    // Queued, since the answer may destroy the box's parent.
    QObject::connect(yes, &QPushButton::clicked, parent, std::move(agreed), Qt::QueuedConnection);
    box->open();
    return box;
}

} // namespace featherlock::gui
