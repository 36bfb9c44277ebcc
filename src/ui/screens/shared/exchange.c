#include "ui/screens/shared/exchange.h"

#include "store/runs/link.h"
#include "system/host.h"

void exchange_add_row(Menu *menu, MenuRow row) {
    if (host_is_page())
        menu_add(menu, row);
}

void exchange_add_link_row(Menu *menu, const Summary *summary, void (*choose)(Choice choice)) {
    if (link_of_run(summary).text[0])
        exchange_add_row(menu, (MenuRow){.label = "Copy a link", .choose = choose});
}

void exchange_download(Shell *shell, const char *path) {
    const char *name = path_name(path);
    if (host_send_file(path, name))
        shell_toast(shell, "Downloading %s", name);
    else
        shell_toast(shell, "There is no such file to download");
}

void exchange_copy_link(Shell *shell, const char *fields) {
    host_copy_link(fields);
    shell_toast(shell, "The link is on the clipboard");
}

void exchange_copy_link_to_run(Shell *shell, const Summary *summary) {
    exchange_copy_link(shell, link_of_run(summary).text);
}
