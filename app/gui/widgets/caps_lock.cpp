#include "widgets/caps_lock.h"

#include <QGuiApplication>

#if defined(Q_OS_WIN)
#include <windows.h>
#elif defined(Q_OS_MACOS)
#include <CoreGraphics/CoreGraphics.h>
#else
#include <X11/XKBlib.h>
#endif

namespace featherlock::gui {

std::optional<bool> capsLockState() {
    if (QGuiApplication::platformName() == "offscreen")
        return {};
#if defined(Q_OS_WIN)
    return (GetKeyState(VK_CAPITAL) & 1) != 0;
#elif defined(Q_OS_MACOS)
    return (CGEventSourceFlagsState(kCGEventSourceStateHIDSystemState) &
            kCGEventFlagMaskAlphaShift) != 0;
#else
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    XkbStateRec state{};
    if (!x11 || !x11->display() || XkbGetState(x11->display(), XkbUseCoreKbd, &state) != Success)
        return {};
    return (state.locked_mods & LockMask) != 0;
#endif
}

} // namespace featherlock::gui
