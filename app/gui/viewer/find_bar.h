#pragma once

#include "widgets/strip.h"

#include <QTimer>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace featherlock::gui {

class PageCanvas;
class Search;
class ViewerActions;

/// Searches as the user types, and counts the matches.
class FindBar : public Strip {
    Q_OBJECT

public:
    FindBar(const ViewerActions& actions, Search& search, PageCanvas& pages);

    void begin();
    void step(int direction);
    void dismiss();

private:
    void restart();
    void showCount();

    Search& search_;
    PageCanvas& pages_;
    QLineEdit* text_;
    QCheckBox* matchCase_;
    QLabel* count_;
    QTimer typing_;
};

} // namespace featherlock::gui
