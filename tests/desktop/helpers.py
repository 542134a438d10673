"""Things to click and to look at in the two 3×3 games."""

from frix_collection.desktop.screens.board_view import cells_of


def place(player, number):
    return cells_of(player.scene.window.board)[number]


def gadget(player, label):
    gadgets = [*player.scene.buttons(), *player.scene.shortcuts()]
    return next(each.rect for each in gadgets if each.label.startswith(label))


def pixels(player, rect):
    return player.picture().crop((rect.x, rect.y, rect.right, rect.bottom)).tobytes()
