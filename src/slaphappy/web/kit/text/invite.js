import { catalogue } from "./catalogue.js";

export const t = catalogue({
  scan: "Scan to join!",
  qr: "QR code of the link to join",
  enlarge: "Show a bigger QR code",
  code: "Room code {letters}",
  copy: "Copy the link",
  tv: "Show on a TV",
  tv_hint: "Open this address on any big screen. It shows the table and never anyone's hand.",
  tv_here: "Open it in a new tab",

  help: "Phone won't connect?",
  local_only: "Only this computer can connect. Start slaphappy again without --host or SLAPHAPPY_HOST.",
  other_address: "Try another address",
  kind_public: "The site's address",
  kind_lan: "Wi-Fi or cable: the likely one",
  kind_vpn: "A VPN: probably wrong",
  kind_virtual: "A virtual network: probably wrong",
  kind_loopback: "This computer only",
  same_wifi: "Same Wi-Fi.",
  same_wifi_more: "The phone must be on this computer's network, not on mobile data.",
  guest_wifi: "Guest Wi-Fi",
  guest_wifi_more: "in hotels, offices and cafés often keeps devices apart. Use the main network.",
  firewall: "Firewall.",
  firewall_more: "Allow Python to accept incoming connections. On Windows, mark the network as private.",
  vpn: "VPN.",
  vpn_more: "Turn it off, on the computer and on the phone.",
  hotspot: "Still stuck?",
  hotspot_more:
    "Turn on one phone's hotspot, and put the computer and everyone else on it. The game uses no mobile data.",
});
