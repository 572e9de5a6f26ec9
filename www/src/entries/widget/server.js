// What a server gets for the widget. It writes the tag as it stands, and the browser defines it.
export {};
