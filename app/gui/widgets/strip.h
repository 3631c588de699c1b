#pragma once

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace featherlock::gui {

/// A row of controls above or below the pages, set off from them by a line.
class Strip : public QWidget {
public:
    explicit Strip(Qt::Edge ruledEdge) : row_(new QHBoxLayout(this)), ruledEdge_(ruledEdge) {
        row_->setContentsMargins(8, 3, 8, 3);
        row_->setSpacing(4);
    }

protected:
    QHBoxLayout* row() const { return row_; }

    QToolButton* addButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->objectName() + "Button");
        button->setAccessibleName(action->iconText());
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        button->setToolButtonStyle(style);
        row_->addWidget(button);
        return button;
    }

    void paintEvent(QPaintEvent*) override {
        QColor line = palette().color(QPalette::WindowText);
        line.setAlpha(45);
        QPainter(this).fillRect(0, ruledEdge_ == Qt::TopEdge ? 0 : height() - 1, width(), 1, line);
    }

private:
    QHBoxLayout* row_;
    Qt::Edge ruledEdge_;
};

} // namespace featherlock::gui
