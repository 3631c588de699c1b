// Answers the Finder services that Info.plist lists under NSServices.
#import <AppKit/AppKit.h>

#include "shell/system_launch.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

using featherlock::gui::LaunchEvent;

static QStringList filesOn(NSPasteboard* pasteboard) {
    NSDictionary* onlyFiles = @{NSPasteboardURLReadingFileURLsOnlyKey : @YES};
    QStringList paths;
    for (NSURL* file in [pasteboard readObjectsForClasses:@[ [NSURL class] ] options:onlyFiles]) {
        paths.append(QString::fromNSString([file path]));
    }
    return paths;
}

static bool granted(QEvent&& event) {
    QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
    return event.isAccepted();
}

@interface FeatherlockServices : NSObject
@end

@implementation FeatherlockServices

- (void)launched:(NSNotification*)notification {
    [NSApp setServicesProvider:self];
    // Any other launch is for a file or a service, or restores the last session.
    if ([[[notification userInfo] objectForKey:NSApplicationLaunchIsDefaultLaunchKey] boolValue]) {
        granted(LaunchEvent(QStringList()));
    }
}

- (void)encryptFiles:(NSPasteboard*)pasteboard userData:(NSString*)cipher error:(NSString**)error {
    const QStringList options{"--encrypt", QString::fromNSString(cipher), "--"};
    if (!granted(LaunchEvent(options + filesOn(pasteboard)))) {
        *error = @"Featherlock could not open its dialog.";
    }
}

- (void)openFiles:(NSPasteboard*)pasteboard userData:(NSString*)unused error:(NSString**)error {
    Q_UNUSED(unused)
    for (const QString& file : filesOn(pasteboard)) {
        if (!granted(QFileOpenEvent(file))) {
            *error = @"Featherlock could not open its window.";
        }
    }
}

@end

static void offerFinderServices() {
    // The provider lives as long as the program.
    [[NSNotificationCenter defaultCenter] addObserver:[FeatherlockServices new]
                                             selector:@selector(launched:)
                                                 name:NSApplicationDidFinishLaunchingNotification
                                               object:nil];
}
Q_COREAPP_STARTUP_FUNCTION(offerFinderServices)
