/** How programs name a privileged operation, the capabilities that it needs, and whether containers have them by default. */
export const CAPABILITIES: [operation: RegExp, capabilities: string[], byDefault: boolean][] = [
  [/chown|chgrp|ownership/i, ["CHOWN"], true],
  [
    /set(?:res|e)?[ug]id|(?:set|init)groups|set groups|switching to|drop\w* priv|(?:set|change|assume identity of) (?:\w+ )?(?:user|group|[ug]id)|setting (?:user|group|[ug]id)/i,
    ["SETUID", "SETGID"],
    true,
  ],
  [/chmod|changing permissions/i, ["FOWNER"], true],
  [/\bping\b|raw socket|SOCK_RAW|icmp/i, ["NET_RAW"], true],
  [/\bmount\b|unshare|sethostname|\bhostname:/i, ["SYS_ADMIN"], false],
  [/ptrace/i, ["SYS_PTRACE"], false],
  [/mknod/i, ["MKNOD"], true],
  [/\bkill\b/i, ["KILL"], true],
  [/chroot/i, ["SYS_CHROOT"], true],
  [/iptables|nft|netlink|SIOC|TUNSETIFF|\broute\b|\bip: /i, ["NET_ADMIN"], false],
  [/mlock|lock (?:all )?memory/i, ["IPC_LOCK"], false],
  [/setpriority|nice|sched_set/i, ["SYS_NICE"], false],
  [/rlimit|ulimit/i, ["SYS_RESOURCE"], false],
  [/set (?:the )?(?:date|time)|adjtime|settime/i, ["SYS_TIME"], false],
];
